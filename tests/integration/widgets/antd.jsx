import { createRoot } from 'react-dom/client';
import {
  Button,
  Checkbox,
  DatePicker,
  Dropdown,
  Form,
  Input,
  message,
  Popconfirm,
  Radio,
  Select,
  Slider,
  Switch,
  Table,
  Upload,
} from 'antd';
import dayjs from 'dayjs';

const { did } = window;
const options = (labels) => labels.map((label) => ({ label, value: label }));
const plain = (value) => (dayjs.isDayjs(value) ? value.format('YYYY-MM-DD') : String(value));
const columns = [
  { title: 'Name', dataIndex: 'key' },
  { title: 'Stock', dataIndex: 'stock' },
  {
    title: 'Action',
    render: (_, { key }) => (
      <Popconfirm title="Sure?" onConfirm={() => (did(`deleted ${key}`), message.success('Removed'))}>
        <a>Delete</a>
      </Popconfirm>
    ),
  },
];

createRoot(document.querySelector('main')).render(
  <>
    <Form layout="inline" onValuesChange={(changed) => did(Object.values(changed).map(plain)[0])}>
      <Form.Item label="Full name" name="name" required>
        <Input />
      </Form.Item>
      <Form.Item label="Colour" name="colour">
        <Select style={{ width: 140 }} options={options(['Red wine', 'Red'])} />
      </Form.Item>
      <Form.Item label="Batch" name="batch">
        <Select style={{ width: 140 }} options={options(Array.from({ length: 90 }, (_, index) => `Batch ${index}`))} />
      </Form.Item>
      <Form.Item label="Size" name="size">
        <Radio.Group optionType="button" options={options(['Small', 'Large'])} />
      </Form.Item>
      <Form.Item name="gift" valuePropName="checked">
        <Checkbox>Gift wrap</Checkbox>
      </Form.Item>
      <Form.Item label="Newsletter" name="news">
        <Switch />
      </Form.Item>
      <Form.Item label="Delivery" name="day">
        <DatePicker defaultPickerValue={dayjs('2030-08-01')} />
      </Form.Item>
    </Form>
    <Slider ariaLabelForHandle="Volume" defaultValue={10} onChange={(volume) => volume === 14 && did(volume)} />
    <Upload beforeUpload={({ name }) => (did(name), false)}>
      <Button>Add receipt</Button>
    </Upload>
    <Dropdown menu={{ items: [{ key: 'export', label: 'Export' }], onClick: ({ key }) => did(key) }}>
      <a>More</a>
    </Dropdown>
    <Table
      columns={columns}
      dataSource={[
        { key: 'Lamp shade', stock: 4 },
        { key: 'Lamp', stock: 7 },
      ]}
      rowSelection={{ onChange: ([key]) => did(`selected ${key}`) }}
    />
  </>,
);
